name: Slow tests

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  parts:
    runs-on: ubuntu-latest
    outputs:
      names: ${{ steps.list.outputs.names }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        run: |
          node --input-type=module >> "$GITHUB_OUTPUT" <<'END'
          import { SLOW_PARTS } from './scripts/lib/slow-parts.js'
          console.log('names=' + JSON.stringify(Object.keys(SLOW_PARTS)))
          END

  test:
    needs: parts
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        part: ${{ fromJSON(needs.parts.outputs.names) }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - if: matrix.part == 'browsers'
        run: sudo apt-get update && sudo apt-get install -y libwebkit2gtk-4.1-0 xvfb
      - run: npm run test:slow -- "$PART"
        env:
          PART: ${{ matrix.part }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.part }}
          path: test-results
