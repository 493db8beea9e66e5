--!strict
-- The market's two set pieces. Each returns when it is over.
local festival = require("@pack/lib/festival")

local showpieces = {}

-- Shoals of fry swim down the pool. A great scoop lifts those that it dips under, and flings them at the ship.
function showpieces.scoop()
	local shoals = every(ranked(36, 20, 14, 11), function(round: number)
		for lane = 0, 3 do
			fire {
				line(ranked(1, 2, 2, 2), 18),
				x = 48 + 96 * lane + 34 * sin(round * 26 + lane * 90),
				y = -8,
				speed = ranked(1.2, 1.5),
				shape = "petal",
				size = 18,
				color = if lane % 2 == 0 then "red" else "orange",
				tag = "fry",
				motion = motion:wave(20, 70),
			}
		end
	end)
	for _, side in { -1, 1 } do
		local options: EnemyOptions = {
			x = 192 + 90 * side,
			y = -30,
			health = 300,
			radius = 40,
			figure = "paper-scoop",
			touchable = false,
			drops = { power = 2, point = 8 },
		}
		enemy(options, function(scoop: Enemy)
			for dip = 1, 3 do
				local x = 192 + side * (150 - 50 * dip)
				scoop:move(x, 150, 60)
				wait(60)
				local catch = bullets { radius = 56, tag = "fry" }
				-- The catch has its own motion, so that it still flies if the scoop is torn.
				local lifted = motion:wave(0, 2):look({ color = "white", tag = "caught" }):face(-90):speed(1.8):wait(36)
				catch:steer(lifted:speed(0):wait(10):aim():scatter(ranked(40, 70)):accelerate(0.1, ranked(2, 3.4)))
				sound("wall", { x = x })
				scoop:move(x, 85, 36)
				wait(70)
			end
			scoop:move(192 + 110 * side, -90, 50)
		end)
		wait(195)
	end
	festival.waitForEnemies(240)
	wait(60)
	shoals:stop()
end

-- A shrine is carried in by masked bearers. Each heave swings out its ropes, and each fourth rings its bells.
function showpieces.shrine()
	local options: EnemyOptions = {
		x = 192,
		y = -60,
		health = 760,
		radius = 34,
		figure = "portable-shrine",
		color = "gold",
		drops = { power = 5, point = 16 },
	}
	local shrine = enemy(options, function(self: Enemy)
		self:move(192, 105, 80)
		wait(80)
		every(ranked(13, 8, 6, 5), function(round: number)
			local swing = 34 * sin(round * ranked(13, 8, 6, 5) * 1.9)
			local color = if round % 4 < 2 then "red" else "white"
			fire {
				ring(ranked(5, 7, 9, 11)),
				angle = 90 + swing,
				offset = 36,
				speed = ranked(1.4, 2),
				shape = "talisman",
				color = color,
			}
		end)
		for heave = 1, 16 do
			self:move(192 + 85 * sin(heave * 45), 105 + heave % 2 * 22, 40)
			sound("paddle", { pitch = heave % 2 * 5 - 12 })
			wait(48)
			if heave % 4 == 0 then
				fire { rose(6, ranked(18, 36, 48, 60), 0.3), aim = true, speed = 1.7, shape = "star", color = "gold" }
			end
		end
		self:move(192, -90, 70)
	end)
	for _, x in { -84, -56, 56, 84 } do
		local bearing: EnemyOptions =
			{ x = 192 + x, y = -16, health = 60, figure = "jester-mask", drops = { point = 3 } }
		enemy(bearing, function(bearer: Enemy)
			bearer:follow(shrine)
			wait(200 + x)
			every(ranked(190, 110), function()
				fire { stack(ranked(2, 5), 0.2), aim = true, speed = 1.8, shape = "flame", size = 20, color = "orange" }
			end)
		end)
	end
	festival.waitForEnemies(930)
end

return showpieces
