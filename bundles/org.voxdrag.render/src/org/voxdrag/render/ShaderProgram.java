package org.voxdrag.render;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** A shader program from two files beside this class. */
final class ShaderProgram {
    private final GL3 gl;
    private final int id;
    private final float[] matrix = new float[16];

    ShaderProgram(GL3 gl, String name) {
        this.gl = gl;
        id = gl.glCreateProgram();
        attach(GL3.GL_VERTEX_SHADER, name + ".vert");
        attach(GL3.GL_FRAGMENT_SHADER, name + ".frag");
        gl.glLinkProgram(id);
        int[] linked = new int[1];
        gl.glGetProgramiv(id, GL3.GL_LINK_STATUS, linked, 0);
        if (linked[0] == 0) {
            byte[] log = new byte[2000];
            gl.glGetProgramInfoLog(id, log.length, linked, 0, log, 0);
            throw new GLException(
                    "the shader '" + name + "' failed: " + new String(log, 0, linked[0], StandardCharsets.UTF_8));
        }
    }

    private void attach(int type, String file) {
        try (InputStream in = Objects.requireNonNull(ShaderProgram.class.getResourceAsStream(file))) {
            int shader = gl.glCreateShader(type);
            gl.glShaderSource(shader, 1, new String[] {new String(in.readAllBytes(), StandardCharsets.UTF_8)}, null, 0);
            gl.glCompileShader(shader);
            gl.glAttachShader(id, shader);
            gl.glDeleteShader(shader);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ShaderProgram use(Matrix4f camera) {
        gl.glUseProgram(id);
        return set("camera", camera);
    }

    ShaderProgram set(String name, Matrix4f value) {
        gl.glUniformMatrix4fv(gl.glGetUniformLocation(id, name), 1, false, value.get(matrix), 0);
        return this;
    }

    ShaderProgram set(String name, Transform transform) {
        List<Vec3> columns = List.of(transform.xAxis(), transform.yAxis(), transform.zAxis(), transform.origin());
        for (int c = 0; c < 4; c++) {
            matrix[4 * c] = (float) columns.get(c).x();
            matrix[4 * c + 1] = (float) columns.get(c).y();
            matrix[4 * c + 2] = (float) columns.get(c).z();
            matrix[4 * c + 3] = c == 3 ? 1 : 0;
        }
        gl.glUniformMatrix4fv(gl.glGetUniformLocation(id, name), 1, false, matrix, 0);
        return this;
    }

    ShaderProgram set(String name, Vec3 value) {
        gl.glUniform3f(gl.glGetUniformLocation(id, name), (float) value.x(), (float) value.y(), (float) value.z());
        return this;
    }

    ShaderProgram set(String name, double value) {
        gl.glUniform1f(gl.glGetUniformLocation(id, name), (float) value);
        return this;
    }

    ShaderProgram colour(String name, int rgb) {
        return set(name, shares(rgb));
    }

    /** Red, green and blue, each from 0 to 1. */
    static Vec3 shares(int rgb) {
        return new Vec3(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255).times(1.0 / 255);
    }
}
