--!strict
-- Darkness lies over the bullets, but for a pool of light that follows the player and shrinks.
setup { title = "Spotlight" }

local x, y = player()
local dark = sprite { figure = "darkness", x = x, y = y, size = 1400, opacity = 0.97, layer = "bullets" }
dark:follow("player")
dark:set({ size = ranked(300, 190) }, 180, "out")
sprite { figure = "haze", size = 90, color = "gold", glow = 1, layer = "bullets" }

every(36, function(round: number)
	-- The cards stay upright, whichever way they fly.
	local color = hsv(round * 40)
	fire { ring(ranked(18, 40)), angle = round * 11, speed = 1.3, shape = "talisman", color = color, rotation = 90 }
end)
every(100, function()
	fire { stack(3, 0.2), aim = true, speed = 1.2, shape = "flame", color = "gold" }
end)
