format: 1
screen: {size: [96, 64]}
vars: {n: 1, name: "", on: false}
data: {stock: [{name: Oil, price: 5}, {name: Rope, price: 9}]}
languages: {en: {name: English}}
sounds: {tick: {file: sound/tick.wav, volume: 0.5, pan: -0.5, group: clicks}}
theme: {accent: gold, panel: art/panel.png, slice: 3, reveal: 45, sounds: {move: tick}}
pause_menu: [{button: Save, do: "saves.write()"}]
widgets: {toast: {text: "Found {item}", panel: true, anchor: top}}
scenes:
  a:
    ui:
      - {text: "[gold]{game.n}[/] coins {{", offset: [1, 2], width: 30, scale: 2, reveal: 90}
      - {bar: "{game.n}", min: 0, max: 10, size: [20, 4], anchor: top-right}
      - {grid: [{each: "3", image: art/coin.json, frame: 1, scale: 1}], columns: 2, gap: 1}
      - {row: [{panel: "#0008", grow: true}, {stack: [{text: Shop}]}], padding: 2, height: 9}
      - name: shop
        height: 40
        menu:
          - {slider: N, bind: "game.n", min: 0, max: 9, step: 2, tooltip: Shop}
          - {field: Name, bind: "game.name", length: 5}
          - {toggle: On, bind: "game.on"}
          - {select: Pick, bind: "game.name", options: [a, b]}
          - {each: "data.stock", button: "{item.name}", note: "{item.price}", do: "play('tick')"}
    on:
      start: |
        ui.create("toast", "a key", 2)
        wait(0.1)
        ask("Shop", {"Shop"}, {name = "Shop", portrait = "art/cat.png", cancel = 1})
