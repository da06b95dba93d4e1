name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Ubuntu's Chromium is a snap. Debian's tools are also the ones that the docs' figures come from.
    container: node:20-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
