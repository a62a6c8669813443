# Publishes the site on GitHub Pages at each push to main. Copy it to .github/workflows/.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version-file: .node-version
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci && npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # Your other settings go here, for example:
          # LEAD_WEBHOOK_URL: https://hooks.example.com/leads
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          # For .well-known/.
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
