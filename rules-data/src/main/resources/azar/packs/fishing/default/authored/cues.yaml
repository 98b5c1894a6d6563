activities:
  - {id: sailing, system: boat, priority: 1}
  - {id: casting, system: rod, priority: 2}
  - {id: reeling, system: rod, priority: 5, after: [casting], holds: [menus, prompts]}
  - {id: talking, system: dialogue, priority: 7, holds: [menus, prompts, barks]}
  - {id: cutscene, system: story, priority: 9, holds: [menus, prompts, barks]}
menus:
  - {id: journal, group: screen}
  - {id: shop, group: screen}
  - {id: chart, group: screen}
  - {id: confirm}
bursts:
  - {id: hit, count: 24, lifeMillis: 600, speed: 180, gravity: 400}
  - {id: splash, count: 60, lifeMillis: 900, speed: 260, spread: 70, gravity: 600}
barks:
  - id: junk
    cooldownMillis: 60000
    lines:
      - A boot. Somewhere there's a very patient man hopping.
      - The sea is returning things I never lent it.
      - That put up a good fight, for a kettle.
  - id: common
    cooldownMillis: 120000
    lines:
      - Small, but sincere.
      - The cat would call that a start.
      - We've met before, haven't we?
  - id: rare
    cooldownMillis: 60000
    lines:
      - Gran would say she'd seen bigger. She'd be looking, though.
      - Now that's a fish with a surname.
      - I meant to do that.
  - id: epic
    cooldownMillis: 60000
    lines:
      - For a while there it wasn't clear who had caught whom.
      - I'll feel that in my arms on Thursday.
      - Nobody saw. Of course nobody saw.
      - I'm going to need a longer story.
  - id: legendary
    lines:
      - I thought you were something they told children.
      - I ought to take my hat off. I ought to have a hat.
  - id: mythic
    lines:
      - Oh. Oh, you're real.
      - It looked at me as if it knew my grandfather.
  - id: treasure
    lines:
      - Somebody's been missing this.
      - That's no fish. That's somebody's Tuesday.
      - The sea keeps everything, and files nothing.
  - id: sail
    cooldownMillis: 300000
    lines:
      - Land. I knew it was around here somewhere.
      - Only bailed twice.
      - She'd have done that without touching the jetty.
