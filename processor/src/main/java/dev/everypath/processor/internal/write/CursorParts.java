package dev.everypath.processor.internal.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;

/** The cursor class while it is being written. Every name in it comes from one allocator, so none hides another. */
final class CursorParts {
    final NameAllocator names = new NameAllocator();
    final Numbers numbers = new Numbers(names);
    final ClassName name;
    final TypeSpec.Builder type;
    final MethodSpec.Builder constructor = MethodSpec.constructorBuilder();

    CursorParts(ClassName name) {
        this.name = name;
        this.type = TypeSpec.classBuilder(name);
        for (String own :
                List.of("model", "workspace", "out", "credits", "enabled", "thrown", "next", "at", "condition")) {
            names.newName(own);
        }
    }

    /** Adds a final field that the constructor sets, and returns its name. */
    String field(TypeName fieldType, String suggestion, CodeBlock value) {
        String field = names.newName(suggestion);
        type.addField(fieldType, field, Modifier.PRIVATE, Modifier.FINAL);
        constructor.addStatement("$N = $L", field, value);
        return field;
    }

    /** A name for a class nested in the cursor. */
    ClassName nested(String member, String suffix) {
        return name.nestedClass(names.newName(capitalized(member) + suffix));
    }

    static String capitalized(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
