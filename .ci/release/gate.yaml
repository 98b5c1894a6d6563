checks:
  - name: A queen takes Death
    scenario: purgatory
    trials: 3040
    expect:
      queen/win: at least 90%
