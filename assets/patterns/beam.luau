--!strict
-- Beams that warn with a thin line: a sweeping wheel, then a pair at the player.
setup { title = "Beam" }

local sweep = param("sweep", 0.25, { min = -5, max = 5 })

every(150, function(round: number)
	local side = if round % 2 == 1 then 1 else -1
	beam { ring(8, 14), angle = 22.5, width = 18, warn = 60, hold = 140, sweep = sweep * side, color = "red" }
	wait(150)
	for x = 32, 352, 320 do
		beam { x = x, y = 0, aim = true, width = 24, warn = 80, hold = 40, color = "cyan" }
	end
end)
