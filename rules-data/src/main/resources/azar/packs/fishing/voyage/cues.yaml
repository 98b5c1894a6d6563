# The default pack's barks, with decks for a species met before, a lost fish and mail.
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
      - So that's what you look like.
  - id: familiar
    cooldownMillis: 120000
    lines:
      - We've met before, haven't we?
      - You again. Or your brother.
      - One more for the cat.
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
  - id: lost
    cooldownMillis: 90000
    lines:
      - It was this big. It was at least this big.
      - I let that one go. On principle.
      - Keep the hook. It suits you.
  - id: mail
    cooldownMillis: 60000
    lines:
      - Post! And nearly dry.
      - Somebody out there can spell my name.
