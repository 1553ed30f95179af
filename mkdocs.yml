site_name: gowrules
site_description: An unofficial, pure and typed rules engine for God of War and four more tabletop games

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.indexes, navigation.footer, search.highlight]
  palette:
    - media: "(prefers-color-scheme: light)"
      primary: red
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: red

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

exclude_docs: |
  *.py
  __pycache__/

hooks: [docs/games/rules_pages.py]
watch: [src]

markdown_extensions:
  - admonition
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            extensions: [docs/reference/members.py]
            filters: public
            members_order: source
            show_if_no_docstring: true
            show_root_toc_entry: false
            show_source: false
            show_bases: false
            show_labels: false
            merge_init_into_class: true
            separate_signature: true
            show_signature_annotations: true
            line_length: 88

nav:
  - Home: index.md
  - quickstart.md
  - Guides:
      - terminal.md
      - table.md
      - frontends.md
      - server.md
      - chance.md
      - saves.md
      - packs.md
      - pictures.md
      - bots.md
      - simulation.md
      - adapters.md
  - Games:
      - The board game:
          - games/board_game/index.md
          - Rules: games/board_game/rules.md
          - Packs: games/board_game/packs.md
          - Typing in real cards: games/board_game/cards.md
      - The card game:
          - games/card_game/index.md
          - Rules: games/card_game/rules.md
          - Packs: games/card_game/packs.md
      - Godtear:
          - games/godtear/index.md
          - Rules: games/godtear/rules.md
          - Packs: games/godtear/packs.md
      - Fateforge:
          - games/fateforge/index.md
          - Rules: games/fateforge/rules.md
          - Packs: games/fateforge/packs.md
      - Battle of Gog:
          - games/gog/index.md
          - Rules: games/gog/rules.md
          - Packs: games/gog/packs.md
  - Verification:
      - verification/index.md
      - verification/proofs.md
      - verification/step.md
      - verification/bounded.md
      - verification/testing.md
      - verification/secrets.md
      - verification/mutants.md
  - performance.md
  - architecture.md
  - extending.md
  - API reference:
      - reference/index.md
      - gowrules: reference/gowrules.md
      - board_game: reference/board_game.md
      - board_game.printed: reference/printed.md
      - card_game: reference/card_game.md
      - godtear: reference/godtear.md
      - fateforge: reference/fateforge.md
      - gog: reference/gog.md
      - Refusal codes: reference/refusals.md
      - bots: reference/bots.md
      - simulation: reference/simulation.md
      - testing: reference/testing.md
      - pettingzoo: reference/pettingzoo.md
      - openspiel: reference/openspiel.md
