# What the embedded packs are meant to feel like. Run it with: azar gate .ci/balance.yaml
# Each range is several intervals wide, so that only a change of balance fails it.
checks:
  - name: Purgatory's default pack is lopsided, as first designed
    scenario: purgatory
    trials: 20000
    expect:
      queen/win: at least 99%
      knight/win: at most 10%
      turns: 3..4.5

  - name: In the ordeal no piece is safe, and none is lost
    scenario: purgatory
    pack: ordeal
    trials: 20000
    expect:
      win: 30%..42%
      turns: 10..14
      queen/win: 55%..75%
      rook/win: 50%..70%
      bishop/win: at least 10%
      knight/win: at least 10%
      pawn/win: at least 10%

  - name: In the fair pack each piece wins about half, played with care
    scenario: purgatory
    pack: fair
    options: {bot: search}
    trials: 608 # the search is slow, so these ranges are 35%..65% widened by a margin
    expect:
      queen/win: 27%..73%
      rook/win: 27%..73%
      bishop/win: 27%..73%
      knight/win: 27%..73%
      pawn/win: 27%..73%

  - name: A starter deck wins about a third of its card duels
    scenario: duel
    trials: 3000
    expect:
      win: 25%..50%
      turns: 9..16

  - name: The first rival is a lesson
    scenario: duel
    options: {rival: 1}
    trials: 500
    expect:
      win: at least 90%

  - name: The last boss is beyond a starter deck
    scenario: duel
    options: {rival: 38}
    trials: 500
    expect:
      win: at most 5%

  - name: The first rod catches mostly common fish, and pays
    scenario: fishing
    options: {casts: 10000}
    trials: 100
    expect:
      rarity.common: 62%..70%
      rarity.rare: 6%..8%
      rarity.mythic: 0.02%..0.05%
      profit: 22..38

  - name: A steady hand lands a common fish in a short fight
    scenario: dial
    trials: 5000
    expect:
      landed: at least 95%
      presses: 5..12

  - name: With regulars, a lone host's room starts within a quarter of an hour
    scenario: lobby
    trials: 2000
    expect:
      started: at least 90%
      wait: at most 900

  - name: The story can be finished, but not without losses
    scenario: story
    trials: 10
    expect:
      finished: at least 50%
      duels: 50..400
      losses: at least 10

  - name: Every quest can be finished in about a thousand casts
    scenario: quests
    trials: 20
    expect:
      finished: at least 80%
      casts: 400..2000

  - name: A casual player finishes the voyage within a season
    scenario: career
    options: {player: casual}
    trials: 6
    expect:
      day: at most 45
      landed: at least 85%

  - name: A hardcore player needs more than the first day's four hours, and their balance does not run away
    scenario: career
    options: {player: hardcore, days: 12}
    trials: 6
    expect:
      hours: at least 4
      coins.spent-share: at least 80%
      balance: at most 600000

  - name: Limbo shows mostly real players
    scenario: limbo
    trials: 5
    expect:
      echo.real: at least 85%
      soul.real: at least 60%
      coliseum.wait: at most 60

  - name: Neither side of the Coliseum has the edge
    scenario: coliseum
    trials: 3000
    expect:
      win: 44%..56%
      turns: 6..16
