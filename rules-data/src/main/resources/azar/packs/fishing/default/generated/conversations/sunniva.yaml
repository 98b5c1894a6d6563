# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "sunniva"
scenes:
- id: "start"
  lines:
  - "The keeper is hardly older than you. Every pane of her lantern has a label on it."
  - "Sunniva: Goose fat, no. Vinegar, no. Prayer, no. Sorry. Did you want something?"
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "labels"
    text: "What are the labels for?"
    to: "labels"
  - id: "why"
    text: "Why not light the lamp?"
    to: "why"
  - id: "leave"
    text: "Good luck with it."
    to: "end"
- id: "labels"
  lines:
  - "Sunniva: Things that don't stop frost. I'm the leading authority."
  next:
  - "hub"
- id: "why"
  lines:
  - "Sunniva: Because then ships would trust it."
  next:
  - "hub"
