"""offline/, and the service worker that it installs."""
