// Compiles a source whatever its file is called, and prints the name of its main class.
// Arguments: the source, and the folder for the classes.

import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

class Builder {
    public static void main(String[] args) throws Exception {
        Path path = Path.of(args[0]);
        String text = Files.readString(path);
        JavaFileObject source = new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean ignoreErrors) {
                return text;
            }

            public boolean isNameCompatible(String name, Kind kind) {
                return !name.equals("module-info") && !name.equals("package-info");
            }
        };
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        List<String> options = List.of("-d", args[1], "-cp", args[1], "-proc:none");
        if (!compiler.getTask(null, files, null, options, null, List.of(source)).call()) {
            System.exit(1);
        }

        ClassLoader loader = new URLClassLoader(new URL[] {Path.of(args[1]).toUri().toURL()});
        TreeSet<String> mains = new TreeSet<>();
        Set<JavaFileObject.Kind> classes = Set.of(JavaFileObject.Kind.CLASS);
        for (JavaFileObject file : files.list(StandardLocation.CLASS_OUTPUT, "", classes, true)) {
            String name = files.inferBinaryName(StandardLocation.CLASS_OUTPUT, file);
            for (var method : Class.forName(name, false, loader).getDeclaredMethods()) {
                if (method.getName().equals("main")) {
                    mains.add(name);
                }
            }
        }
        if (mains.isEmpty()) {
            System.err.println("error: no class has a main method");
            System.exit(1);
        }
        // Of several, the public class is the one that a judge would start.
        String chosen = mains.contains("Main") ? "Main" : mains.first();
        for (String name : mains) {
            Class<?> found = Class.forName(name, false, loader);
            boolean isPublic = java.lang.reflect.Modifier.isPublic(found.getModifiers());
            if (isPublic && found.getEnclosingClass() == null) {
                chosen = name;
            }
        }
        System.out.print(chosen);
    }
}
