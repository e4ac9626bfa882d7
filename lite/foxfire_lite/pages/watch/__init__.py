"""The script that tells an open page when the site has been updated."""
