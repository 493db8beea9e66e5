--!strict
local kit = require("@game/kit")
local cast = require("./cast")

local function attack()
	local dark = sprite { figure = "darkness", size = 900, opacity = 0, layer = "backdrop" }
	dark:set({ size = 260, opacity = 0.9 }, 90)
	while true do
		-- It breathes in: the ship is drawn up, and so is all that lay on the sea bed.
		sound("roar")
		rules { windY = -0.6 }
		view({ zoom = 1.05, shake = 1 }, 60)
		local inward = motion:ease(2.2, 140):expire()
		for round = 1, 9 do
			local count = ranked(12, 26)
			fire { ring(count, -370), angle = round * 5, speed = 2.4, margin = 400, color = "lime", motion = inward }
			wait(22)
		end
		wait(90)
		-- It breathes out.
		rules { windY = 0.4 }
		view({ zoom = 1, shake = 0 }, 20)
		for _ = 1, 5 do
			fire {
				spread(ranked(10, 26), 200, 0.7),
				aim = true,
				shape = "starfish",
				size = 22,
				color = "orange",
				spin = 4,
			}
			wait(16)
		end
		rules { windY = 0 }
		wait(100)
	end
end

return kit.card { title = "The Big Gulp", boss = cast.angler, health = 1100, seconds = 50, attack = attack }
