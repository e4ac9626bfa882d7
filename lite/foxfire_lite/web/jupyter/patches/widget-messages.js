// A widget's message reaches only its views, and it has none once its output is cleared. This listens to the kernel.

/**
 * @param {any} panel
 * @param {(written: import("../../lib/written-code.js").Written) => void} listener Given what each exercise sends.
 */
export function onWritten(panel, listener) {
  panel.sessionContext.iopubMessage.connect((/** @type {unknown} */ _, /** @type {any} */ { header, content }) => {
    const written = header.msg_type === "comm_msg" && content.data?.content?.written;
    if (typeof written?.name === "string") listener(written);
  });
}
