--!strict
-- Lasers that curl for a while, and then fly straight.
setup { title = "Curve, Then Straight" }

local count = param("count", 7, { min = 1, max = 64, whole = true })
local turn = param("turn", 4, { min = -10, max = 10 })
local frames = param("frames", 45, { min = 1, max = 600, whole = true })

every(100, function(round: number)
	laser {
		ring(count),
		x = 192,
		y = 170,
		angle = round * 25,
		speed = 3,
		length = 210,
		width = 12,
		color = if round % 2 == 1 then "teal" else "gold",
		motion = motion:turn(turn, frames),
	}
end)
