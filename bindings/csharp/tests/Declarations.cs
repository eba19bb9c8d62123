using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Soroi.Tests
{
    /// <summary>Prints what the runtime makes of each native struct and function, to be set beside the header.</summary>
    static class Declarations
    {
        const BindingFlags Every = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static void Print()
        {
            Type native = typeof(Rules).Assembly.GetType("Soroi.Native", throwOnError: true);
            foreach (Type type in native.GetNestedTypes().Append(typeof(MarkedCard)))
            {
                var fields = type.GetFields(Every).OrderBy(field => field.MetadataToken)
                    .Select(field => $"{Marshal.OffsetOf(type, field.Name)}+{Marshal.SizeOf(field.FieldType)}");
                Console.WriteLine($"struct Soroi{type.Name} {Marshal.SizeOf(type)} {string.Join(" ", fields)}");
            }
            foreach (MethodInfo method in native.GetMethods())
            {
                var import = method.GetCustomAttribute<DllImportAttribute>();
                if (import == null) continue;
                Marshal.Prelink(method);
                Console.WriteLine($"function {method.Name} {method.GetParameters().Length} {import.CallingConvention}");
            }
        }
    }
}
