-- Times each row of games.lua at its usual size and at ten times that, and prints Markdown tables.
local only, times = ...
local GROWTH, SUSPECT_GROWTH, MOST_RUNS, ENOUGH_MS = 10, 15, 3, 60
local failures = 0

-- The quickest of a few runs. Mesa's own memory would hide the engine's, so it is not counted.
local function best(row, job, size)
    local hardware = job:find("hardware")
    local least, peak, spent = math.huge, 0, 0
    for _ = 1, hardware and 1 or MOST_RUNS do
        local ms, megabytes = measure(row.feature, row.way, job, size)
        if not ms then
            failures = failures + (hardware and 0 or 1) -- some machines have no driver
            return nil, 0
        end
        least, peak, spent = math.min(least, ms), megabytes, spent + ms
        if spent > ENOUGH_MS then break end
    end
    return least, hardware and 0 or peak
end

-- A time for each job, and then the most memory that any took.
local function costs(row, jobs, size)
    rewrite(row.write, size)
    local found, most = {}, 0
    for i, job in ipairs(jobs) do
        local ms, megabytes = best(row, job[2], size)
        found[i], most = ms, math.max(most, megabytes)
    end
    found[#jobs + 1] = most
    return found
end

local function figure(value)
    return (value < 0.995 and "%.2f" or value < 9.95 and "%.1f" or "%.0f"):format(value)
end

local function with_commas(count)
    return (tostring(count):reverse():gsub("(%d%d%d)", "%1,"):reverse():gsub("^,", ""))
end

local function print_line(cells)
    print("| " .. table.concat(cells, " | ") .. " |")
end

local function print_heading(group)
    local cells = {group.title, "Way in"}
    for i, job in ipairs(group.jobs) do cells[i + 2] = job[1] end
    cells[#cells + 1], cells[#cells + 2] = "MB", "Growth"
    print_line(cells)
    print(("|---"):rep(#cells) .. "|")
end

local function print_row(row, jobs)
    local size = row.usual * times
    local usual, large = costs(row, jobs, size), costs(row, jobs, size * GROWTH)
    local cells, worst = {with_commas(size) .. " " .. row.feature, row.way}, 0
    for i = 1, #jobs + 1 do
        local measured = usual[i] and large[i]
        cells[i + 2] = measured and figure(usual[i]) .. " → " .. figure(large[i]) or "failed"
        worst = math.max(worst, measured and large[i] / usual[i] or 0)
    end
    cells[#cells + 1] = (worst > SUSPECT_GROWTH and "**%s×**" or "%s×"):format(figure(worst))
    print_line(cells)
end

for _, group in ipairs(require("games")) do
    local begun = false
    for _, row in ipairs(group) do
        if (row.feature .. " " .. row.way):find(only, 1, true) then
            if not begun then print_heading(group) end
            begun = true
            print_row(row, group.jobs)
        end
    end
    if begun then print() end
end
assert(failures == 0, "some jobs failed")
