"""The page that backs up and restores all that the browser keeps."""
