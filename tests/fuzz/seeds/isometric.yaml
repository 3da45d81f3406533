format: 1
screen: {size: [64, 48]}
unit: tile
prefabs:
  coin: {sprite: art/coin.json, body: {solid: false}, on: {touch hero: "self:destroy()"}}
scenes:
  isle:
    ambient: "#446"
    see_through: 0.4
    palette: {ranges: [[1, 4]], speed: 30}
    camera: {follow: hero}
    map:
      tile: [32, 16]
      projection: isometric
      level_height: 16
      height_step: 0.5
      defaults: {sprite: art/ground.json}
      legend:
        g: {tile: grass, fill: cliff, base: underside, height: 1, edges: {lower: rim, higher: shade}}
        s: {tile: stairs_x, rise: x}
        "@": {like: g, prefab: coin}
      layers:
        - {rows: ["ggg", "gs@", "gg."], heights: ["224", "244", "22."]}
        - {name: top, elevation: 4, rows: ["..g"]}
    objects:
      - {name: hero, at: [0, 1, 2], sprite: art/cat.json, body: {size: [0.5, 0.5, 1]}, shadow: true,
         walker: {speed: 4, jump: 1.2, step: 0.5}, navigator: {goal: [2, 1], going: true},
         children: [{at: [0, 0, 1], light: {radius: 20, flicker: 0.5, offset: [1, 2]}}]}
      - {at: [2, 0], shape: true, size: [1, 1, 2], body: true,
         chase: {target: hero, speed: 2, range: 9, keep: 0.5, sight: true, pathfind: true}}
      - {at: [1, 2], spawner: {prefab: coin, every: 0.05, count: 2, area: [1, 1], limit: 3}}
      - {at: [0, 1], body: {solid: false}, portal: {to: tiled, seconds: 0.1, who: hero}}
  tiled: {map: maps/isle.tmj, camera: {follow: hero}}
