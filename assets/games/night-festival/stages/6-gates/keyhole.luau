--!strict
-- You are shut in a keyhole, and she turns the lock: keep to the slot, and ride it all the way round her.
local festival = require("@pack/lib/festival")
local cast = require("./cast")
local outline = require("./outline")
local fadeIn = require("./fade-in")

local X, Y = 192, 224
-- The keyhole points right here, as it does in its picture, which is 500 units wide.
local WALL = outline.dotted({ outline.arc(0, 70, 26, 334), { { 63, -31 }, { 222, -84 }, { 222, 84 }, { 63, 31 } } }, 8)
-- Each is degrees and frames. She tries it both ways before it gives.
local TURNS = { { 30, 160 }, { -30, 150 }, { 360, 1320 } }

local function attack(_: Enemy)
	fadeIn { figure = "block", x = X, y = Y, size = 448, color = "#05030c", opacity = 0.8 }
	local plate = fadeIn { figure = "keyhole-plate", x = X, y = Y, size = 500, angle = 90 }
	local wall =
		outline.fire(WALL, X, Y, { speed = 0, size = 11, color = "gold", warmup = 120, margin = 200, sturdy = true })
	wall:transform { x = X, y = Y, rotate = 90 }
	festival.hint("Get inside the keyhole.")
	wait(120)
	local angle, turning = 90, motion
	-- Sparks stream away from the wall and turn with it, so that outside is no place to wait.
	every(ranked(30, 14, 9, 6), function(round: number)
		local xs, ys = wall:positions()
		for index = round % 3 + 1, #xs, 3 do
			local x, y = xs[index], ys[index]
			local outward = atan2(y - Y, x - X) + random(-3, 3)
			fire {
				x = x,
				y = y,
				angle = outward,
				offset = 6,
				speed = 2.2,
				warmup = 20,
				shape = "rice",
				size = 12,
				color = "#d06a2c",
				tag = "spark",
				motion = turning,
			}
		end
	end)
	every(ranked(80, 52, 34, 22), function(round: number)
		fire {
			ring(ranked(9, 15, 20, 25)),
			angle = round * 61,
			speed = ranked(0.9, 1.2),
			shape = "crystal",
			color = if round % 2 == 0 then "cyan" else "white",
			motion = motion:expire(215 / ranked(0.9, 1.2)),
		}
	end)
	local function turnAt(rate: number)
		turning = motion:orbit(rate, X, Y)
		wall:apply(turning)
		bullets({ tag = "spark" }):apply(turning)
	end
	for _, turn in TURNS do
		sound("countdown")
		wait(30)
		angle += turn[1]
		turnAt(turn[1] / turn[2])
		plate:set({ angle = angle }, turn[2], "linear")
		wait(turn[2])
		turnAt(0)
		sound("paddle", { pitch = -12 })
		wait(15)
	end
end

return festival.card {
	title = "Keyhole Sign: One Full Turn",
	boss = cast.kagiya,
	seconds = 33,
	survival = true,
	y = Y,
	attack = attack,
}
