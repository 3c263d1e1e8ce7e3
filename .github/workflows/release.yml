name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # What is published is what was tested.
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
          path: dist
      - name: Check that the tag names this version
        run: test -f "dist/riskgate-${GITHUB_REF_NAME#v}-linux-x86_64.tar.gz"
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
