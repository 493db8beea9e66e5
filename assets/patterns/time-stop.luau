--!strict
-- The player and every bullet stand still, while knives are set in the air.
setup { title = "Time Stop" }

local function stopTime()
	rules { pace = 0, canShoot = false, canBomb = false }
	bullets():pause()
	sound("countdown")
	local pall =
		sprite { figure = "block", x = 192, y = 224, size = 448, color = "#2a2440", opacity = 0, layer = "backdrop" }
	pall:set({ opacity = 0.85 }, 10)
	view({ zoom = 1.04 }, 10, "out")

	local x, y = player()
	local count, first = math.round(ranked(7, 13)), random(0, 360)
	for index = 1, count do
		local angle = first + index * 360 / count
		local knives = fire {
			fan(3, 26),
			x = x - 160 * cos(angle),
			y = y - 160 * sin(angle),
			angle = angle,
			offset = 30,
			speed = 0.2,
			shape = "knife",
			color = "red",
			margin = 180,
			motion = motion:accelerate(0.02, 1.6),
		}
		knives:pause()
		wait(4)
	end
	wait(30)

	pall:remove(10)
	view({ zoom = 1 }, 10)
	rules { pace = 1, canShoot = true, canBomb = true }
	bullets():resume()
end

while true do
	for round = 1, 6 do
		fire { ring(ranked(14, 30)), angle = round * 7, speed = 1.7, shape = "knife", color = "blue" }
		wait(20)
	end
	stopTime()
	wait(130)
end
