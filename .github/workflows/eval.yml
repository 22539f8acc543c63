name: Eval with a hosted model

on:
  workflow_dispatch:
    inputs:
      suite:
        description: The agent to score
        type: choice
        options: [inquiry, market, intake]

permissions:
  contents: read

jobs:
  subset:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      SUITE: ${{ inputs.suite }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make setup
      - name: Run twelve cases
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: |
          : "${ANTHROPIC_API_KEY:?Add the repository secret ANTHROPIC_API_KEY}"
          .venv/bin/mansard eval "$SUITE" --subset --reports reports
      - name: Show the table
        if: always()
        run: cat "reports/$SUITE.md" >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: reports
