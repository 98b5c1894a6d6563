# Made by azar pack generate. Edit sources/, or override an entry in authored/.
id: "marta"
scenes:
- id: "start"
  next:
  - "hub if met-marta"
  - "first"
- id: "first"
  lines:
  - "A woman in oilskins is holding a note at arm's length."
  - "Marta: You'll be Inés's grandchild. You have her way of standing in the rain."
  - "Marta: She's been gone since April. She left you a cane pole and this: \"Gone to put something right. Feed the cat.\""
  effects:
  - "set met-marta"
  next:
  - "hub"
- id: "hub"
  lines:
  - "Marta: What do you need?"
  choices:
  - id: "start-here"
    text: "Where do I start?"
    to: "start-here"
    effects:
    - "start feed-the-cat"
  - id: "fed"
    text: "The cat is fed."
    to: "fed"
    effects:
    - "finish feed-the-cat"
  - id: "petrel"
    text: "Why is the lighthouse dark?"
    to: "petrel"
  - id: "leave"
    text: "Nothing just now."
    to: "end"
- id: "start-here"
  lines:
  - "Marta: With the cat. Three fish, off the end of the quay. Worms are free; we have more than we need."
- id: "fed"
  lines:
  - "Marta: He's had two and is sitting on the third. Now we can talk about finding her."
  next:
  - "hub"
- id: "petrel"
  lines:
  - "Marta: Eleven years ago the ferry Petrel went onto the rocks in the night. Sixty aboard, and fifty-nine got off."
  - "Marta: The mate stayed to work the boats. Teo. Your grandfather."
  - "Marta: Inés put out her lamp the next evening, and within the month all four islands were dark. Nobody ever said why."
  next:
  - "hub"
