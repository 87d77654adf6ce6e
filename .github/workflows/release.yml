name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci --ignore-scripts
      - run: npm run release -- "$GITHUB_REF_NAME"
      - run: gh release create "$GITHUB_REF_NAME" dist/token-pool.zip dist/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - run: npm run announce -- "$GITHUB_REF_NAME"
        env:
          FOUNDRY_RELEASE_TOKEN: ${{ secrets.FOUNDRY_RELEASE_TOKEN }}
