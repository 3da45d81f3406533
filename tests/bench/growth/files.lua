-- Writes the parts of games into the current folder.
local files = {}

function files.put(path, ...)
    local file <close> = assert(io.open(path, "w"))
    file:write(...)
end

-- The text n times over. In it, $i counts from 1, and $p is the one before; $x and $y are a pixel on
-- the screen; $c and $r are a free cell of files.map(n), and $C and $R one about 13 cells from that.
function files.each(n, text, between)
    local across, parts = math.floor(math.sqrt(n)) + 1, {}
    for i = 1, n do
        local c, r = i % across * 2, i // across * 2
        parts[i] = text:gsub("%$(%a)", {i = i, p = i - 1, x = i * 37 % 640, y = i * 101 % 359,
                                        c = c, r = r, C = math.abs(c - 10), R = math.abs(r - 8)})
    end
    return table.concat(parts, between or ",\n  ")
end

-- An isometric map with four cells for each of n objects, and pillars between those.
function files.map(n, layers)
    local side, cells = (math.floor(math.sqrt(n)) + 1) * 2, {}
    for at = 0, side * side - 1 do
        cells[at + 1] = at % side % 2 == 1 and at // side % 2 == 1 and math.random(3) == 1 and 2 or 1
    end
    png("floor.png", 32, 16)
    png("pillar.png", 32, 32)
    files.put("map.tmx", ([[
<map orientation="isometric" width="%d" height="%d" tilewidth="32" tileheight="16">
 <tileset firstgid="1"><tile id="0"><image source="floor.png"/></tile>
  <tile id="1"><image source="pillar.png"/>
   <properties><property name="height" type="float" value="1"/></properties></tile></tileset>
 <layer><data encoding="csv">]]):format(side, side), table.concat(cells, ","), "</data></layer>",
        layers or "", "</map>")
end

-- A game whose first scene has these keys, with more at the top level.
function files.game(scene, top)
    png("dot.png", 12, 12)
    files.put("game.yaml", "format: 1\nscenes: {a: {", scene, "}}\n", top or "", "\n")
end

return files
