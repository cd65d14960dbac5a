# What may be accepted into this hack. Edits to this file apply at once; `z3ed policy check` finds mistakes.
#
# severity: critical   blocks, unless given --override --reason TEXT, which is logged
#           warning    asks on a terminal, and otherwise needs --yes
#           info       is only shown
version: 1.0

# `all` judges direct edits as well. A single policy can have its own applies_to.
applies_to: proposals

policies:
  - name: protect_the_header
    type: change_constraint
    severity: critical
    rules:
      # SNES addresses, with the end included. The checksum and the size byte are exempt.
      - forbidden_ranges:
          - {start: $00FFB0, end: $00FFFF, reason: the header and the vectors}
      # Entries as `z3ed rom diff` names them; `raw` is code and all else that z3ed cannot name.
      # - forbidden_entries: [dungeon/room/0x01*, dungeon/sprites/0x01*, raw]
      # - allowed_entries: [overworld, palette]
      # - allowed_banks: [0x0B, 0x0C]

  - name: keep_it_small
    type: change_constraint
    severity: warning
    rules:
      # A change is a tile, a colour or a field. One tile can move thousands of bytes, so this is the steadier measure.
      - max_changes: 2000
      # - max_bytes_changed: 65536
      # - max_commands_executed: 50

  - name: nothing_is_broken
    type: test_requirement
    severity: critical
    rules:
      # These two run by themselves. Any other suite's result comes from `z3ed policy record`.
      - test_suite: palette_integrity
      - test_suite: overworld_rendering
        min_pass_rate: 0.95

  - name: look_first
    type: review_requirement
    severity: warning
    rules:
      # Met by `z3ed agent diff`. require_log_review is met by `agent log`, and any review by `agent approve`.
      - if: changes > 100
        then: require_diff_review
      - if: modifies_core_logic
        then: require_approval

  - name: sound_file
    type: security_check
    severity: warning
    rules:
      - check: checksum_valid
      # A file of this project, from `osv-scanner --format json`.
      # - check: no_known_cves
      #   report: osv.json
