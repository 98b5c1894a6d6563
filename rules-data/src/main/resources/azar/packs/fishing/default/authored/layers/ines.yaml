- id: ines-log
  conversation: ines
  when: active:the-log
  priority: 1
  start: log
  scenes:
    - id: log
      lines:
        - She opens the log without looking for the page.
        - "\"Nine o'clock. Fog. Cannot see our own bow. No light could be seen at fifty yards. Steering by compass.\""
        - "\"Ten. Rain coming on. Mate has moved the school's crate into the wheelhouse, to keep it dry.\""
        - "Inés: Four hundred compasses, next to the one that mattered. Because he didn't want the children to get them wet."
      choices:
        - {id: keepers, text: The keepers still think it was them., to: keepers}
        - {id: bell, text: He saved fifty-nine people., to: bell}
    - id: keepers
      speaker: Inés
      lines: ["I know they do. I can give three people their lives back, and all it costs is his good name. It's the only thing of his I have."]
    - id: bell
      speaker: Inés
      lines: ["He did. And he put them on the rocks. I keep trying to make it one or the other, and it stays both."]
- id: ines-after
  conversation: ines
  when: done:tell-the-keepers
  priority: 2
  scenes:
    - id: start
      lines:
        - Your grandmother is standing on both feet.
        - "Inés: I said I'd put something right. I thought it would feel more like winning. It feels like putting down shopping."
      choices:
        - {id: leave, text: Let's get the lamps lit., to: end}
