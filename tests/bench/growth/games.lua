-- Groups of rows. A row is a feature and a way in, with its usual size and a function that writes
-- its files for a size. Through the command, a job is a line for the shell. Otherwise:
--   software, hardware   a tick and its picture
--   load                 from the files to the first picture
--   check                all that `qv check` does
--   reload, reload all   from a change of game.yaml, or of every file, to the next picture
local files = require("files")
local put, each, game = files.put, files.each, files.game
local groups = {}
math.randomseed(1)

-- Each job is a column's heading and what it times.
local function group(title, ...)
    groups[#groups + 1] = {title = title, jobs = {...}}
end

local function row(usual, feature, way, write)
    table.insert(groups[#groups], {usual = usual, feature = feature, way = way, write = write})
end

local on_map = "unit: tile, map: map.tmx, "

local function placed_objects(n, rules)
    game("objects: [" .. each(n, "{prefab: p, at: [$x, $y]}") .. "], on: {" .. (rules or "") .. "}",
         "prefabs: {p: {sprite: dot.png, velocity: [9, 5], vars: {health: 3}}}")
end

local function many_images(n)
    for i = 1, n do png(i .. ".png", 32, 32) end
    game("objects: [" .. each(n, "{sprite: $i.png, at: [$x, $y]}") .. "]")
end

local function large_map(n)
    files.map(n // 4)
    game(on_map)
end

group("Playing", {"Load", "load"}, {"Frame, software", "software"}, {"Frame, hardware", "hardware"})

-- The same objects made in C, placed in YAML and spawned by Lua. `own` is each one's keys in YAML.
local function objects(usual, feature, prefab, scene, own)
    own = "{" .. (own or "at: [$x, $y]")
    local function write(n, keys)
        if scene:find("map.tmx") then files.map(n) end
        game(scene .. (keys or ""), "prefabs: {p: {" .. prefab .. "}}")
    end
    row(usual, feature, "C", write)
    row(usual, feature, "YAML", function(n) write(n, "objects: [" .. each(n, own .. ", prefab: p}") .. "]") end)
    row(usual, feature, "Lua", function(n)
        put("list.lua", "return {", each(n, own:gsub("[][:]", {["["] = "{", ["]"] = "}", [":"] = " ="}) .. "}"), "}")
        write(n, [[on: {start: "for _, keys in ipairs(require('list')) do spawn('p', keys) end"}]])
    end)
end

objects(2000, "sprites", "sprite: dot.png, velocity: [9, 5]", "")
objects(50, "emitters of 100 particles", "emitter: {burst: 100, life: 9, area: 99}", "")
objects(50, "lights", "light: {flicker: 0.2}", "ambient: '#223', ")
objects(100, "paths", "sprite: dot.png", on_map, "at: [$c, $r], navigator: {goal: [$C, $R], going: true}")
objects(300, "objects in depth order", "sprite: dot.png, velocity: [1, 0.5]",
        on_map .. "camera: {zoom: 0.25}, ", "at: [$c, $r]")
row(100000, "Tiled cells", "C", large_map)
row(100000, "Tiled cells", "YAML", large_map)

row(100, "labels", "C", function() game("") end)
row(100, "labels", "YAML", function(n)
    game("ui: [" .. each(n, "{text: 'HP {game.n + $i}', offset: [$x, $y]}") .. "]", "vars: {n: 0}")
end)
row(100, "labels", "Lua", function(n)
    game(([[on: {draw: "for i = 1, %d do draw.text('HP ' .. i, i * 37 %% 640, i * 101 %% 359) end"}]]):format(n))
end)
row(100, "Hangul words, wrapped", "YAML", function(n) game("ui: [{text: '" .. each(n, "등불$i", " ") .. "'}]") end)
row(1000, "menu entries", "YAML", function(n)
    game(("ui: [{menu: [{each: '%d', button: 'Item {item}', note: '{item}', do: 'quit()'}]}]"):format(n))
end)

local function ruled(feature, keys)
    row(1000, feature, "Lua", function(n)
        game("objects: [" .. each(n, "{prefab: p, name: o$i, at: [$x, $y]}") .. "]",
             "prefabs: {p: {sprite: dot.png, " .. keys .. "}}")
    end)
end

ruled("`tick` rules", "on: {tick: 'self.x = (self.x + 1) % 640 self.y = self.y + math.sin(self.x)'}")
ruled("rules that find and count", [[on: {tick: "assert(find('o9') and count('p') > 0)"}]])
ruled("rules that wait", "on: {live: 'while true do self.x = (self.x + 1) % 640 wait() end'}")
ruled("`when` rules", "when: {if: 'self.x < 0', do: 'quit()'}")
ruled("`draw` rules", [[on: {draw: "draw.sprite('dot.png', self.x, self.y - 12)"}]])

-- A headless game keeps its saves in memory.
row(1000, "objects saved in each tick", "Lua", function(n) placed_objects(n, "tick: 'saves.write()'") end)
row(1000, "objects restored in each tick", "Lua", function(n)
    placed_objects(n, "start: 'saves.write()', tick: 'saves.load()'")
end)

group("Editing", {"Load", "load"}, {"Check", "check"}, {"Reload", "reload"}, {"Reload of all", "reload all"})

row(1000, "objects", "YAML", placed_objects)
row(200, "prefabs with rules", "YAML", function(n)
    game("", "vars: {" .. each(n, "v$i: 0") .. "}\nprefabs: {" .. each(n, [[p$i: {sprite: dot.png,
        body: true, on: {touch p$i: "game.v$i = 1 spawn('p$i')", signal s$i: "signal('s$i')"}}]]) .. "}")
end)
row(50, "scenes, a file each", "YAML", function(n)
    game("", "include: [" .. each(n, "s$i.yaml") .. "]")
    for i = 1, n do
        put(("s%d.yaml"):format(i), (([[scenes: {s#: {objects: [{name: door, portal: {to: s#, entrance: door}}],
            map: {legend: {g: {color: green}}, rows: ["gggggggg", "gggggggg", "gggggggg"]}}}]]):gsub("#", i)))
    end
end)
row(1000, "portals", "YAML", function(n)
    game("objects: [" .. each(n, "{name: d$i, at: [$i, 0], portal: {entrance: d$i}}") .. "]")
end)
row(1000, "functions in a file", "Lua", function(n)
    put("lib.lua", "local lib = {}\n", each(n, "function lib.f$i(a) local b$i = a + $i game.n = b$i end", "\n"))
    game([[on: {start: "require('lib')"}]], "vars: {n: 0}")
end)
row(200, "image files", "YAML", many_images)
row(1000, "translations", "YAML", function(n)
    game("", "languages: {en: {name: English}, fr: {name: French, strings: fr.yaml}}\nwidgets: {" ..
             each(n, "w$i: {text: Line $i}") .. "}")
    put("fr.yaml", each(n, "Line $i: Ligne $i", "\n"))
end)
row(100000, "Tiled cells", "YAML", large_map)
row(1000, "Tiled objects", "YAML", function(n)
    files.map(n, "<objectgroup>" .. each(n, '<object id="$i" type="p" x="$x" y="$y"/>', "\n") .. "</objectgroup>")
    game(on_map, "prefabs: {p: {sprite: dot.png}}")
end)
row(100000, "cells in rows", "YAML", function(n)
    local side = math.floor(math.sqrt(n))
    game("map: {tile: [32, 16], legend: {g: {color: green, height: 1}}, rows: [" ..
         each(side, ("%q"):format(("g"):rep(side))) .. "]}")
end)

local one_frame = " --headless --ticks 1"
group("Commands", {"`check`", "qv check ."}, {"`run`", "qv run ." .. one_frame},
      {"`run`, hardware", "qv run . --renderer hardware" .. one_frame}, {"`pack`", "qv pack . --out .pack"},
      {"`run` the pack", "qv run .pack" .. one_frame})

row(1000, "objects", "command", placed_objects)
row(200, "image files", "command", many_images)
row(100000, "Tiled cells", "command", large_map)

group("Testing", {"Time", ". ./job"})

row(500, "rounds of a `qv test` script", "command", function(n)
    game("", "vars: {n: 0}")
    assert(os.execute("mkdir tests"))
    put("tests/long.txt", each(n, "do game.n = $i\npress jump\nexpect game.n == $i", "\n"))
    put("job", "qv test .")
end)
row(60, "ticks of the demo, recorded and replayed", "command", function(n)
    local run = 'qv run "$QV_DEMO" --headless '
    put("job", run, "--scene village --record replay --ticks ", n, " && ", run, "--replay replay")
end)
row(1000, "objects written by `--state`", "command", function(n)
    placed_objects(n)
    put("job", "qv run . --state state.json", one_frame)
end)

return groups
