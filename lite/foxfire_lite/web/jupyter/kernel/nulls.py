"""Pyodide turns None into undefined, which drops out of a widget's message. Any other Jupyter sends null."""

from typing import Any

from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm


def send_none_as_null() -> None:
    publish = Comm.publish_msg

    def publish_with_nulls(comm: Comm, msg_type: str, data: object = None, *args: Any, **options: Any) -> Any:
        return publish(comm, msg_type, _with_nulls(data or {}), *args, **options)

    Comm.publish_msg = publish_with_nulls


def _with_nulls(value: object) -> object:
    if isinstance(value, dict):
        return {key: _with_nulls(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_with_nulls(item) for item in value]
    return jsnull if value is None else value
