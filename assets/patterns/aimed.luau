--!strict
-- Fans at the player: an odd one hits if you stay, an even one if you move.
setup { title = "Aimed" }

local gap = param("gap", 12, { min = 0, max = 60 })
local speed = param("speed", 2.5, { min = 0.1, max = 100 })

wait(1)
while true do
	fire { fan(5, gap), x = 96, y = 80, aim = true, speed = speed, shape = "kunai", color = "red" }
	wait(15)
	fire { fan(6, gap), x = 288, y = 80, aim = true, speed = speed, shape = "crystal", color = "cyan" }
	wait(15)
end
