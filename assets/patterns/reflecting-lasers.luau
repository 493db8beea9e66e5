--!strict
-- The body of a laser folds where its head met the wall. Long after they were fired, some turn on the player.
setup { title = "Reflecting Lasers" }

local bounces = param("bounces", 2, { min = 1, max = 6, whole = true })
local reflect = motion:bounce(bounces, { "left", "right", "top" })

every(130, function(round: number)
	laser {
		ring(ranked(5, 11)),
		angle = round * 23,
		speed = 3,
		length = 150,
		width = 10,
		color = "lime",
		motion = reflect,
	}
	local hunters =
		laser { fan(2, 150), angle = -90, speed = 3, length = 120, width = 12, color = "pink", motion = reflect }
	spawn(function()
		wait(100)
		hunters:steer(motion:home(4, 25))
	end)
end)
