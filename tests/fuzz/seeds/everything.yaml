# The game that saves, replays and rules are tried on.
screen: {size: [96, 64]}
start: side
vars: {n: 0, name: "", on: false, bag: [1, {a: 2}], friend: false}
profile: {best: 0}
data: {stock: [{name: Oil, price: 5}, {name: Rope, price: 9}]}
languages: {en: {name: English}, ko: {name: Korean, strings: {Shop: 가게}}}
saves: {label: "Day {game.n}", version: 2, migrate: "game.n = version"}
images: {canvas: {size: [24, 16]}}
widgets: {toast: {text: "Found {item}", panel: true}}
prefabs:
  coin: {sprite: art/coin.json, animation: spin, body: {solid: false}, vars: {worth: 1}}
  shot: {shape: {kind: point}, body: true, projectile: {target: hero, homing: 90}, trail: true}
scenes:
  loader: {on: {start: "saves.list() saves.load()"}}
  side:
    remember: true
    camera: {follow: hero, lag: 0.1}
    map:
      tile: 8
      legend: {"#": {color: gray, solid: true}, /: {color: gray, rise: x}, c: coin}
      rows: ["#  c   #", "#     /#", "########"]
    objects:
      - {name: hero, at: [14, 8], shape: {size: 4}, body: true, platformer: true, light: true}
      - {name: a, at: [30, 4], sprite: canvas, patrol: {points: [[30, 4], [40, 4]]}, timer: true}
      - {name: b, at: [40, 8], gun: {prefab: shot, every: 0.1}, emitter: {rate: 60}}
    on:
      start: |
        game.friend = find("a")
        find("a"):tween({opacity = 0.5}, 2)
        ui.create("toast", "a key", 3)
        checkpoint()
  isle:
    unit: tile
    ambient: gray
    camera: {follow: hero}
    map:
      tile: [16, 8]
      legend: {g: {color: green, height: 1}, s: {like: g, rise: x}}
      rows: ["gggg", "gsgg", "ggg."]
      heights: ["1121", "1221", "111."]
    objects:
      - {name: hero, at: [0, 0], sprite: art/cat.json, body: true, walker: {jump: 1}, shadow: true,
         navigator: {click: true}, children: [{light: true}]}
      - {name: a, at: [3, 0], shape: true, body: {falls: true}, chase: {target: hero, pathfind: true}}
      - {name: b, at: [2, 2], spawner: {prefab: coin, every: 0.1, limit: 2}, state: idle,
         states: {idle: {opacity: 0.5}}}
  menus:
    ui:
      - name: shop
        menu:
          - {field: Name, bind: "game.name"}
          - {slider: N, bind: "game.n", max: 9}
          - {toggle: On, bind: "game.on"}
          - {each: "data.stock", button: "{item.name}", do: "say('Shop')"}
