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

  # In this order, since each step refers to what the earlier ones published. After a failure it can be run again.
  publish:
    needs: test
    runs-on: ubuntu-24.04
    environment: release
    permissions:
      contents: write
      id-token: write # For npm's provenance.
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist
      - name: Check the files, and that the tag names their version
        working-directory: dist
        run: |
          sha256sum --check --quiet SHA256SUMS
          test -f "riskgate-${GITHUB_REF_NAME#v}.tgz"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Publish to npm, the launcher last
        working-directory: dist
        run: |
          version=${GITHUB_REF_NAME#v}
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NPM_TOKEN"
          for tarball in riskgate-*-"$version".tgz "riskgate-$version.tgz"; do
            name=$(tar -xzOf "$tarball" package/package.json | jq -r .name)
            if [ "$(npm view "$name@$version" dist.shasum 2>/dev/null)" != "$(sha1sum <"$tarball" | cut -d' ' -f1)" ]; then
              npm publish "./$tarball" --access public --provenance
            fi
          done
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - name: Publish the release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          gh release edit "$GITHUB_REF_NAME" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
      - uses: actions/checkout@v4
        with:
          repository: ${{ github.repository_owner }}/homebrew-tap
          token: ${{ secrets.HOMEBREW_TAP_TOKEN }}
          path: tap
      - name: Publish the formula
        working-directory: tap
        run: |
          install -D -m 644 ../dist/riskgate.rb Formula/riskgate.rb
          git add Formula/riskgate.rb
          git diff --cached --quiet ||
            git -c user.name="$GITHUB_ACTOR" -c user.email="$GITHUB_ACTOR@users.noreply.github.com" \
              commit -m "riskgate ${GITHUB_REF_NAME#v}"
          git push
