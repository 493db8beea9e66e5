--!strict
-- The curtain parts around the player, and blushes where it does. The gold bullets are not shy.
setup { title = "Shy Bullets" }

every(9, function(round: number)
	fire { line(33, 12), x = 192 + round % 2 * 6, y = -8, speed = 1.1, shape = "pellet", color = "blue", tag = "shy" }
end)
every(40, function()
	fire { fan(ranked(1, 7), 18), x = random(40, 344), y = 0, aim = true, speed = 1.8, shape = "arrow", color = "gold" }
end)
every(1, function()
	local x, y = player()
	-- The nearer a bullet is, the more of these it is in.
	for _, radius in { 30, 45, 60 } do
		local near = bullets { x = x, y = y, radius = radius, tag = "shy" }
		near:transform { x = x, y = y, scale = 1 + 0.5 / radius }
		near:apply(motion:look { color = "pink" })
	end
end)
