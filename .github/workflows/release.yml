name: Release

# Secrets: KEYSTORE_BASE64 and KEYSTORE_PASSWORD, the APK's key (see docs/android.md).
# Variable, optional: SITE, the address that shared links start with.

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  LCD_SNAKE_SITE: ${{ vars.SITE }}

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: tools/package.sh
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*.tar.gz

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: web/build.sh && tar -czf dist/lcd-snake-site.tar.gz -C dist/web .
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/*.tar.gz

  android:
    runs-on: ubuntu-24.04
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: |
          apt-get update
          apt-get install -y aapt android-framework-res apksigner zipalign zip jq default-jdk-headless maven
      - name: Build and sign
        env:
          KEYSTORE_BASE64: ${{ secrets.KEYSTORE_BASE64 }}
          LCD_SNAKE_KEYSTORE: /tmp/release.p12
          LCD_SNAKE_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<<"${KEYSTORE_BASE64:?A release needs its lasting key, or phones will refuse the next one}" >"$LCD_SNAKE_KEYSTORE"
          android/build.sh
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/*.apk

  publish:
    needs: [desktop, site, android]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --title "LCD Snake $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
