return {of = function(count) return count .. " found" end}
