# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "bas"
scenes:
- id: "start"
  lines:
  - "Bas: Post office. We're shut, but it makes very little difference."
  next:
  - "hub"
- id: "hub"
  choices:
  - id: "through"
    text: "Has Inés been through?"
    to: "through"
  - id: "parcel"
    text: "Anything for me?"
    to: "parcel"
    once: true
  - id: "leave"
    text: "I'll come back when you're open."
    to: "end"
- id: "through"
  lines:
  - "Bas: In May. She stood under Anselm's window for two days, and he pretended to be a curtain."
  next:
  - "hub"
- id: "parcel"
  lines:
  - "Bas: \"To my grandchild, who will come after me though I said not to.\" It's been wriggling."
  effects:
  - "give 10 squid"
  next:
  - "hub"
