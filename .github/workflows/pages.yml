# Publishes the offline app, once it has passed its checks. In the repository's settings, Pages must have "GitHub Actions" as its source.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  check:
    uses: ./.github/workflows/check.yml
  publish:
    needs: check
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: pip install '.[dev]'
      - name: Build the site
        run: powergrid site _site
      # A summary drops `data:` images, so the code is published with the site.
      # The address is always HTTPS, even where a domain also allows HTTP, since a browser keeps the app only then.
      - name: Draw the address as a QR code
        env:
          PLACE: ${{ steps.pages.outputs.host }}${{ steps.pages.outputs.base_path }}
        run: |
          address="https://$PLACE/"
          segno --scale 8 --output _site/address.png "$address"
          echo "ADDRESS=$address" >>"$GITHUB_ENV"
      - name: Play a round in it, offline
        run: python -m tests.site.first_round _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deployment
        uses: actions/deploy-pages@v5
      - name: Show the address
        run: |
          cat >>"$GITHUB_STEP_SUMMARY" <<END
          ## Your group's address

          <$ADDRESS>

          ![The address as a QR code](${ADDRESS}address.png)

          Scan the code with the tablet, and choose "Add to Home Screen" in the browser. On an iPad, that is under Share.
          Open the new icon once while you are online. From then on, the app needs no network.
          END
