// Sprays of narrow leaves, one to a cell.
fn leaves(p: vec2f, blur: f32) -> f32 {
    let chance = hash(floor(p) + 3.0);
    var q = fract(p) - vec2f(0.5, 0.12);
    q.x = abs(q.x + 0.5 * (chance.x - 0.5) * q.y);
    let slant = select(select(vec2f(0.0, 1.0), vec2f(0.5, 0.866), q.x > q.y * 0.27), vec2f(0.88, 0.47), q.x > q.y * 1.05);
    let along = dot(q, slant) / (0.42 + 0.12 * chance.x);
    let off = abs(q.x * slant.y - q.y * slant.x);
    return inside(off - 0.2 * along * (1.0 - along) + 0.008, blur) * step(0.3, chance.y) * step(0.0, along);
}

// Flight along a stone path, between ranks of bamboo that come out of the mist.
fn backdrop(p: vec2f) -> vec3f {
    let travel = scene.time * 0.55;
    let q = p - vec2f(0.03 * wave(scene.time * 0.03), 0.36);
    let mist = vec3f(0.014, 0.04, 0.052) + vec3f(0.05, 0.125, 0.115) / (1.0 + dot(q * vec2f(4.5, 2.6), q * vec2f(4.5, 2.6)));
    var colour = mist;

    if q.y > 0.0 {
        let depth = 0.6 / max(q.y, 0.01);
        let ground = vec2f(q.x * depth, depth + travel);
        let slab = abs(fract(vec2f(ground.x * 5.0 + 0.5 * floor(ground.y * 4.0), ground.y * 4.0)) - 0.5);
        let paved = inside(abs(ground.x) - 0.23, 0.02) * inside(length(max(slab - 0.3, vec2f(0.0))) - 0.16, 0.06);
        let dapple = 0.75 + 0.25 * wave(ground.y * 0.7 + 0.4 * wave(ground.x * 1.3));
        colour = mix(mist, mix(vec3f(0.016, 0.046, 0.042), vec3f(0.042, 0.075, 0.088), paved) * dapple, saturate(q.y * 3.4 - 0.2));
    }

    for (var row = 4.0; row > -0.5; row -= 1.0) {
        let depth = row + 1.3 - fract(travel);
        let world = q * depth;
        let seed = (row + floor(travel)) % 64.0 + select(0.0, 70.0, q.x > 0.0);
        // The stalks lean in over the path.
        let lane = (abs(world.x) - 0.27 + 0.04 * (world.y - 0.6) * (world.y - 0.6)) * 5.5;
        let near = saturate(1.15 - depth * 0.2);
        let shown = saturate(5.3 - depth) * saturate(depth * 4.0 - 1.2);
        let blur = scene.pixel * depth * 8.0 + 0.01;
        let shade = mix(mist, vec3f(0.004, 0.018, 0.018), near);
        if lane > 0.0 && world.y < 0.6 {
            let chance = hash(vec2f(floor(lane), seed));
            let joint = abs(fract(world.y * 3.6 + chance.x * 5.0) - 0.5);
            let width = (0.1 + 0.06 * chance.x) * (1.0 + 0.18 * saturate(1.0 - joint * 24.0));
            let across = (fract(lane) - 0.3 - 0.4 * chance.y) / width;
            let lit = saturate(0.45 - across * 0.55) * saturate(joint * 50.0);
            let stem = shade + vec3f(0.04, 0.115, 0.07) * lit * lit * near;
            colour = mix(colour, stem, inside((abs(across) - 1.0) * width, blur) * shown * saturate((0.6 - world.y) * 14.0));
        }
        if world.y < 0.0 && lane > -0.9 {
            let column = lane * 0.6 + 1.0;
            let spray = vec2f(column + seed, world.y * 3.3 + floor(column) * 0.37);
            colour = mix(colour, shade, leaves(spray, blur) * shown * saturate(-world.y * 6.0) * saturate(lane + 0.9));
        }
    }
    return exposed(colour);
}
