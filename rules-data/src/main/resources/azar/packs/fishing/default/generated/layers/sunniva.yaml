# Made by azar pack generate. Edit sources/, or override an entry in authored/.
- id: "sunniva-told"
  conversation: "sunniva"
  when: "done:tell-the-keepers"
  scenes:
  - id: "start"
    lines:
    - "Sunniva has the page from the log, and is reading one line of it over and over."
    - "Sunniva: \"Fog. Cannot see our own bow.\" He couldn't have seen me. Not with the cleanest glass in the world."
    choices:
    - id: "labels"
      text: "Not any of you."
      to: "labels"
    - id: "leave"
      text: "I'll leave you with it."
      to: "end"
  - id: "labels"
    lines:
    - "Sunniva: I don't know what I'll do with my evenings. Is that a stupid thing to be frightened of?"
