// Compiles a source whatever its file is called. Prints the real java, the name of the main class,
// and the folder that java reads.
// Arguments: the source, and the folder for the classes.

import java.lang.reflect.*;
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

        URL[] folder = {Path.of(args[1]).toUri().toURL()};
        ClassLoader loader = new URLClassLoader(folder, ClassLoader.getPlatformClassLoader());
        TreeMap<String, Integer> ranks = new TreeMap<>();
        Set<JavaFileObject.Kind> classes = Set.of(JavaFileObject.Kind.CLASS);
        for (JavaFileObject file : files.list(StandardLocation.CLASS_OUTPUT, "", classes, true)) {
            String name = files.inferBinaryName(StandardLocation.CLASS_OUTPUT, file);
            for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
                if (method.getName().equals("main")) {
                    ranks.merge(name, rank(method), Math::max);
                }
            }
        }
        if (ranks.isEmpty()) {
            System.err.println("error: no class has a main method");
            System.exit(1);
        }
        String chosen = Collections.max(ranks.keySet(), Comparator.comparing(ranks::get));
        String home = System.getProperty("java.home");
        System.out.write((home + "/bin/java\n" + chosen + "\n" + home + "\n").getBytes("UTF-8"));
        System.out.flush();
    }

    // A judge starts the usual static main; of several, the one in the public class or in Main.
    static int rank(Method main) {
        Class<?> owner = main.getDeclaringClass();
        boolean takesArguments = Arrays.equals(main.getParameterTypes(), new Class<?>[] {String[].class});
        boolean isUsual = takesArguments && Modifier.isStatic(main.getModifiers());
        boolean isPublic = Modifier.isPublic(owner.getModifiers()) && owner.getEnclosingClass() == null;
        return (isUsual ? 4 : 0) + (isPublic ? 2 : 0) + (owner.getName().equals("Main") ? 1 : 0);
    }
}
