name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            .tools
            target
          key: site-${{ runner.os }}-${{ hashFiles('.ci/install/*', 'Cargo.lock') }}
      - run: make site
      - id: pages
        uses: actions/configure-pages@v6
      - name: Give link previews the full address of their picture
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i "s|preview.png|$SITE/preview.png|" dist/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
