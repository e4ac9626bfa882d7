name: Publish the site

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  publish:
    # The default branch, whatever a fork calls it.
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install ".[site]"
      - run: foxfire build --check --packages-file packages.txt --out _site --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v5
