--!strict
-- Lasers that curve all the way, each segment following the one before.
setup { title = "Curved Laser" }

local count = param("count", 8, { min = 1, max = 64, whole = true })
local turn = param("turn", 0.9, { min = -10, max = 10 })

every(110, function(round: number)
	local side = if round % 2 == 1 then 1 else -1
	laser {
		ring(count),
		x = 192,
		y = 170,
		speed = 2.5,
		length = 150,
		width = 12,
		color = if side == 1 then "magenta" else "cyan",
		-- A turn that never ends is a circle, so whatever has not left by then fades out.
		motion = motion:turn(turn * side):expire(300),
	}
end)
