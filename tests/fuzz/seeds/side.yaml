format: 1
title: Side
screen: {size: [64, 48], scale: fit}
vars: {n: 0, bag: [1, {a: 2.5}]}
input: {jump: [z, pad_a]}
images:
  strip: {file: art/cat.png, key: corner, grid: [15, 18], margin: 0, spacing: 0, count: 3, fps: 9,
          animations: {walk: {frames: [0, 1, 2], fps: 12, plays: 2}}}
  blank: {size: [8, 8]}
prefabs:
  base: &base {shape: {kind: polygon, points: [[0, 0], [4, 1], [2, 5]], stroke: 1}, tags: [foe]}
  shot:
    <<: *base
    lifetime: 2
    projectile: {speed: 40, curve: 9, acceleration: 3, target: hero, homing: 90, range: 50}
  crate: {extends: base, body: {size: [4, 4], offset: [0, 1], pushable: true, bounce: 0.5, drag: 1}}
scenes:
  a:
    gravity: 300
    fade_in: 0.1
    camera: {follow: hero, offset: [1, 2], dead_zone: 4, lag: 0.2, zoom: 1.5, bounds: [0, 0, 90, 60]}
    effects: {shake: 2, rgb_split: 1, grey: 0.5}
    map:
      tile: [8, 8]
      legend:
        "#": {color: "#555", solid: true}
        "-": {sprite: strip, tile: [0, 1], animate: true, one_way: true}
        /: {color: red, rise: x, slope: [0, 0.5]}
        c: {prefab: crate, with: {angle: 30}}
      rows: ["# c -- #", "#     /#", "########"]
    objects:
      - {name: hero, at: [14, 8], sprite: strip, animation: walk, animation_speed: 2, body: true,
         velocity: [9, 2], platformer: {speed: 40, jump: 9, step: 2, air_jumps: 1}, trail: {gap: 1}}
      - {sprite: art/spark.png, at: [3, 4], parallax: 0.5, repeats: both, scale: [2, 3], z: -1}
      - {sprite: blank, source: [1, 1, 4, 4], clip: [0, 0, 9, 9], origin: [1, 2], shear: 0.5, spin: 9}
      - {at: [30, 9], gun: {prefab: shot, every: 0.05, count: 2, spread: 30, speed: 9, aim: hero}}
      - {at: [9, 9], emitter: {rate: 90, burst: 3, life: [0.1, 1], speed: [1, 9], size: [1, 3]}}
      - {at: [20, 9], shape: true, body: {platform: true}, patrol: {points: [[0, 0], [9, 1]], speed: 9}}
      - {at: [1, 1], timer: {seconds: 0.05, loop: true}, tween: {property: x, to: 9, seconds: 0.1},
         on: {timer: "game.n = game.n + 2 ^ 1", every 0.1: "spawn('crate', {12, 3})"}}
    when: [{if: "game.n > 2", do: "go('b', {transition = 'wipe', seconds = 0.5})"}]
  b: {extends: a, on: {draw: "draw.text(('%5d'):format(1), 2, 3, {width = 20, scale = 2})"}}
