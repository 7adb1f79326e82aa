#version 330 core
layout(location = 0) in vec3 position;
layout(location = 3) in mat4x3 model;
uniform mat4 camera;

void main() {
    gl_Position = camera * vec4(model * vec4(position, 1), 1);
}
