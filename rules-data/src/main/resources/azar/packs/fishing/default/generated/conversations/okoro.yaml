# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "okoro"
scenes:
- id: "start"
  lines:
  - "Okoro: Four hundred and six, four hundred and... good morning. One, two."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "shoals"
    text: "What happened to the shoals?"
    to: "shoals"
  - id: "advice"
    text: "Any advice for a beginner?"
    to: "advice"
  - id: "leave"
    text: "I'll let you count."
    to: "end"
- id: "shoals"
  lines:
  - "Okoro: Every autumn the herring went round all four islands, from lamp to lamp, like a queue. No lamps, no queue."
  next:
  - "hub"
- id: "advice"
  lines:
  - "Okoro: Match the bait to the rod. And don't despair of a great fish: the longer it keeps you waiting, the more the sea owes you."
  next:
  - "hub"
